package android.content.res;

import device.Device;

public final class Configuration {
    public float fontScale = Device.fontScale;
}
