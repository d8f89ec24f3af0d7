## Los controles de la página que se nombran en las respuestas

how-many-sides = Caras
condition = El total es
explosion-depth = Máximo de tiradas extra seguidas
unique = Contar una sola vez los nombres repetidos
sheet = Hoja
encoding = Codificación
left-out-why =
    { $reason ->
        [title] un título
        [heading] un encabezado
        [hidden] fila oculta
        [divider] una línea divisoria
        [total] un total
        [unfilled] sin nombre
        [merged] fila combinada con la anterior
        [filtered] no cumple la condición
        [excepted] exclusión por nombre
       *[unticked] desmarcada
    }
posted-commitment = El texto que se publicó
