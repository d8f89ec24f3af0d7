## Los controles de la página que se nombran en las respuestas

how-many-sides = Caras
condition = El total es
explosion-depth = Máximo de tiradas extra seguidas
unique = Contar una sola vez los nombres repetidos
sheet = Hoja
encoding = Codificación
posted-commitment = El texto que se publicó
