"""The phases of synth. Each reads the model and the documents, and none knows a construct."""
