### British English (en-GB). Model-translated; no native speaker has checked it. The notes for translators are in en-US.
###
### Glossary: as in en-US.
###
### No message differs in British English, so this file has none: all come from en-US.
