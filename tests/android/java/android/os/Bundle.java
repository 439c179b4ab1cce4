package android.os;

public final class Bundle extends BaseBundle {
    public Bundle() {}

    public Bundle(Bundle other) {
        flags.putAll(other.flags);
    }
}
