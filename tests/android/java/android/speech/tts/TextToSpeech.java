package android.speech.tts;

import android.content.Context;
import android.os.Bundle;
import device.Device;
import java.util.HashMap;
import java.util.Locale;

public class TextToSpeech {
    public static final int ERROR = -1;
    public static final int LANG_AVAILABLE = 0;
    public static final int LANG_NOT_SUPPORTED = -2;
    public static final int QUEUE_ADD = 1;
    public static final int QUEUE_FLUSH = 0;
    public static final int SUCCESS = 0;

    public interface OnInitListener {
        void onInit(int status);
    }

    private volatile boolean isBound;
    private String language = "en";

    /** With no engine the answer comes at once, and otherwise later, on the UI thread. */
    public TextToSpeech(Context context, OnInitListener listener) {
        if (Device.voices.isEmpty()) {
            listener.onInit(ERROR);
            return;
        }
        Device.post(() -> {
            isBound = true;
            listener.onInit(SUCCESS);
        });
    }

    public static int getMaxSpeechInputLength() {
        return 4000;
    }

    public int setLanguage(Locale locale) {
        if (!isBound || !Device.voices.contains(locale.getLanguage())) return LANG_NOT_SUPPORTED;
        language = locale.getLanguage();
        return LANG_AVAILABLE;
    }

    public int speak(CharSequence text, int queueMode, Bundle parameters, String utteranceId) {
        if (!isBound) return ERROR;
        if (queueMode == QUEUE_FLUSH) Device.speech = "";
        // One that is too long is dropped, and only a progress listener would be told.
        if (text.length() <= getMaxSpeechInputLength()) Device.speech += language + ": " + text + "\n";
        return SUCCESS;
    }

    public int speak(String text, int queueMode, HashMap<String, String> parameters) {
        return speak(text, queueMode, null, null);
    }

    public int stop() {
        Device.speech = "";
        return isBound ? SUCCESS : ERROR;
    }
}
