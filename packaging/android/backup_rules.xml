<?xml version="1.0" encoding="utf-8"?>
<!-- The app is unpacked beside its data, and Android backs up nothing once there are 25 MB. -->
<full-backup-content>
    <include domain="file" path="datos" />
</full-backup-content>
