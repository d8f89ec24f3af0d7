### Lo que Tirada necesita saber del idioma. Su etiqueta es el nombre de esta carpeta.

# En el propio idioma, para el botón de la página.
language-name = Español
# Un punto o una coma.
language-decimal-mark = { "," }
