package org.renpy.android;

import android.util.DisplayMetrics;
import org.kivy.android.PythonActivity;

public class Hardware {
    /** Empty until getDPI has run. */
    public static DisplayMetrics metrics = new DisplayMetrics();

    public static int getDPI() {
        var display = PythonActivity.mActivity.getWindowManager().getDefaultDisplay();
        display.getMetrics(metrics);
        return metrics.densityDpi;
    }
}
