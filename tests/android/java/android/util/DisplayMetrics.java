package android.util;

/** All zero, until a Display fills it in. */
public class DisplayMetrics {
    public float density;
    public int densityDpi;
    public float scaledDensity;
}
