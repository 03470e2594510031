"""The forms that programs take. A template builds one from a few words, such as the names of two ops."""
