package android.os;

import java.util.HashMap;
import java.util.Map;

public class BaseBundle {
    final Map<String, Boolean> flags = new HashMap<>();

    public void putBoolean(String name, boolean value) {
        flags.put(name, value);
    }

    public boolean getBoolean(String name) {
        return flags.getOrDefault(name, false);
    }
}
