"""What a program declared, as plain data. Constructs write it, and synth reads it."""
