package android.net;

public class Uri {
    private final String text;

    private Uri(String text) {
        this.text = text;
    }

    public static Uri parse(String text) {
        return new Uri(text);
    }

    public String getLastPathSegment() {
        return text.substring(text.lastIndexOf('/') + 1);
    }
}
