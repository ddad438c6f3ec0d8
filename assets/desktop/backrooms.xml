<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-backrooms-recording">
    <comment>The Backrooms recording</comment>
    <icon name="backrooms"/>
    <magic priority="60">
      <match type="string" offset="0" value="BACKROOMSREC"/>
    </magic>
    <!-- Other programs use this ending too, so the first bytes decide. -->
    <glob pattern="*.rec" weight="40"/>
  </mime-type>
</mime-info>
