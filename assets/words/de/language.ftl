### The lines of `../en/language.ftl`, which has the notes on them.

language-name = Deutsch
language-decimal-mark = {","}
language-thousands-mark = {"."}
