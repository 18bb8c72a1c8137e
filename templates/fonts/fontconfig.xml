<?xml version="1.0"?>
<!-- Names no font folder, so that printing never falls back on the system's fonts, but on these. -->
<fontconfig>
  <cachedir prefix="xdg">fontconfig</cachedir>
  <match target="pattern">
    <edit name="family" mode="append_last">
      <string>Quizgen Text</string>
      <string>Quizgen Formulas</string>
      <string>Quizgen Chinese</string>
      <string>Quizgen Maths</string>
    </edit>
  </match>
</fontconfig>
