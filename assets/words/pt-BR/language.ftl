### The lines of `../en/language.ftl`, which has the notes on them.

language-name = Português (Brasil)
language-decimal-mark = {","}
language-thousands-mark = {"."}
