"""The checks that synth runs on final documents."""
