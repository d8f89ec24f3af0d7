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
        [hidden] oculta en la hoja
        [divider] una línea divisoria
        [total] un total
        [unfilled] sin nombre
        [merged] combinada con la fila anterior
        [filtered] no cumple la condición
        [excepted] excluida por su nombre
       *[unticked] desmarcada
    }
posted-commitment = El texto que se publicó
