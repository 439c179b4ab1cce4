package android.content;

import android.net.Uri;
import android.os.Bundle;
import java.io.Serializable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

public class Intent {
    public static final String ACTION_CREATE_DOCUMENT = "android.intent.action.CREATE_DOCUMENT";
    public static final String ACTION_OPEN_DOCUMENT = "android.intent.action.OPEN_DOCUMENT";
    public static final String ACTION_VIEW = "android.intent.action.VIEW";
    public static final String CATEGORY_OPENABLE = "android.intent.category.OPENABLE";
    public static final String EXTRA_ALLOW_MULTIPLE = "android.intent.extra.ALLOW_MULTIPLE";
    public static final String EXTRA_TITLE = "android.intent.extra.TITLE";
    public static final int FLAG_GRANT_READ_URI_PERMISSION = 1;

    private final Map<String, Object> extras = new HashMap<>();
    private final Set<String> categories = new HashSet<>();
    private String action, type;
    private Uri data;
    private ClipData clip;
    private Bundle bundle;
    private int flags;

    public Intent() {}

    public Intent(String action) {
        this.action = action;
    }

    public Intent addCategory(String category) {
        categories.add(category);
        return this;
    }

    public Intent addFlags(int more) {
        flags |= more;
        return this;
    }

    public Intent setType(String type) {
        return setDataAndType(null, type);
    }

    public Intent setDataAndType(Uri data, String type) {
        this.data = data;
        this.type = type;
        return this;
    }

    // The overloads among which pyjnius must choose for a text.
    public Intent putExtra(String name, char[] value) {
        return put(name, value);
    }

    public Intent putExtra(String name, CharSequence value) {
        return put(name, value);
    }

    public Intent putExtra(String name, Serializable value) {
        return put(name, value);
    }

    public Intent putExtra(String name, String value) {
        return put(name, value);
    }

    public Intent putExtras(Intent other) {
        throw new UnsupportedOperationException();
    }

    public Intent putExtras(Bundle more) {
        bundle = new Bundle(more);
        return this;
    }

    public Bundle getExtras() {
        return bundle;
    }

    public void setClipData(ClipData clip) {
        this.clip = clip;
    }

    public ClipData getClipData() {
        return clip;
    }

    public String getStringExtra(String name) {
        return extras.get(name) instanceof String text ? text : null;
    }

    public boolean hasCategory(String category) {
        return categories.contains(category);
    }

    public String getAction() {
        return action;
    }

    public Uri getData() {
        return data;
    }

    public int getFlags() {
        return flags;
    }

    public String getType() {
        return type;
    }

    private Intent put(String name, Object value) {
        extras.put(name, value);
        return this;
    }
}
