"""What a teacher does a step at a time: drafting an exam, sending in files, and marking."""
