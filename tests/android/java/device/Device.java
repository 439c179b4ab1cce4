package device;

import android.content.ClipData;
import android.content.Intent;
import android.net.Uri;
import android.view.ViewGroup;
import android.view.WindowInsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.kivy.android.PythonActivity;

/** No class of Android's: what the tablet is like, and what the app has done to it. */
public class Device {
    public static int api, dpi;
    public static float fontScale;
    public static volatile String voices = "es en";
    public static volatile boolean hasBrowser = true;

    // Each is left, top, right and bottom, in pixels.
    public static volatile int[] bars = new int[4], cutout = new int[4], padding = new int[4];

    public static volatile boolean showsSplash = true, isBehind, isFinished;
    public static volatile String speech = "", crashes = "";
    public static volatile Intent started;
    public static volatile int request, keyboard;

    public static final ViewGroup layout = new ViewGroup();
    public static final List<PythonActivity.ActivityResultListener> resultListeners =
            new CopyOnWriteArrayList<>();

    private static final int RESULT_OK = -1, RESULT_CANCELED = 0;
    private static final ExecutorService ui =
            Executors.newSingleThreadExecutor(work -> {
                Thread thread = new Thread(work, "ui");
                thread.setDaemon(true);
                return thread;
            });

    public static void build(int level, int density, float textScale) {
        api = level;
        dpi = density;
        fontScale = textScale;
    }

    public static void setVoices(String languages) {
        voices = languages;
    }

    public static void removeBrowser() {
        hasBrowser = false;
    }

    /** As turning it does. */
    public static void cover(int[] byBars, int[] byCutout) {
        bars = byBars;
        cutout = byCutout;
        post(() -> layout.dispatchApplyWindowInsets(new WindowInsets()));
    }

    /** The file picker closes, on that document of the Drive, on several with "|" between, or on none. */
    public static void choose(String name) throws Exception {
        Intent answer =
                name == null ? null : new Intent().setDataAndType(Uri.parse("content://drive/" + name), null);
        if (name != null && name.contains("|")) {
            answer.setDataAndType(null, null);
            for (String each : name.split("[|]")) {
                var item = new ClipData.Item(Uri.parse("content://drive/" + each));
                if (answer.getClipData() == null) {
                    answer.setClipData(new ClipData("", new String[0], item));
                } else {
                    answer.getClipData().addItem(item);
                }
            }
        }
        for (var listener : resultListeners) {
            post(() -> listener.onActivityResult(request, name == null ? RESULT_CANCELED : RESULT_OK, answer));
        }
        settle();
    }

    /** Whatever is thrown on the UI thread would end the app. */
    public static void post(Runnable action) {
        ui.execute(() -> {
            try {
                action.run();
            } catch (Throwable error) {
                crashes += error + "\n";
            }
        });
    }

    public static void settle() throws Exception {
        ui.submit(() -> {}).get();
    }

    public static boolean isOnUiThread() {
        return Thread.currentThread().getName().equals("ui");
    }

    public static void requireUiThread() {
        if (!isOnUiThread()) throw new IllegalStateException("A view was touched off the UI thread");
    }
}
