### The language itself.

language-name = English
language-decimal-mark = {"."}
language-thousands-mark = {","}
