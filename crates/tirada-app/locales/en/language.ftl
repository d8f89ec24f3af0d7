### What Tirada needs to know about the language itself. Its tag is the name of this folder.

# In the language itself, for the page's button.
language-name = English
# A full stop or a comma.
language-decimal-mark = { "." }
