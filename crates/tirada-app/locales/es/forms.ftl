## The examples

subject-school = Para clase
subject-cards = Cartas
subject-board = Juegos de mesa
subject-role = Rol y juegos de guerra
examples-heading = Calculadoras
closest-examples-heading = Las calculadoras más parecidas
examples-advice =
    .terminal = Usa una con tirada odds --example NOMBRE, y cambia sus datos con --set.
error-unknown-example = No hay ninguna calculadora llamada «{ $name }».
    .terminal = Para verlas todas, ejecuta tirada examples.
    .page = Puede que el enlace esté cortado o que venga de una copia más nueva de Tirada.
error-no-example-found = Ninguna calculadora encaja con «{ $search }». Prueba con menos palabras, o con ninguna para verlas todas.

## A calculator's answer

one-in-heading = Uno entre
as-fractions =
    { $count ->
        [1] Como fracción exacta
       *[other] Como fracciones exactas
    }
the-chances = Las probabilidades
mean-of = { $label }, de media
strategy-nothing = nada
strategy-for-label = La mejor jugada para «{ $label }»

## Slips in a field

error-bad-input = Este valor no sirve para ese dato.
slip-in = El valor de { $name } no sirve. { $slip }
slip-in-unset = Da también un valor a { $name }, porque el habitual, { $value }, ya no sirve. { $slip }
slip-card-twice = La carta { $card } está dos veces. Quita una.
slip-card-elsewhere = La carta { $card } está también en «{ $label }». Cambia una de las dos.
slip-card-count = Escribe { $wanted } cartas, como en As Kd. Aquí hay { $count }.
slip-card-range = Escribe de { $least } a { $most } cartas. Aquí hay { $count }.
slip-not-a-number = Escribe un número, como 3, 0,25 o 1/6.
slip-not-whole = Escribe un número entero, solo con cifras.
slip-not-a-percentage = Escribe un porcentaje, como 25 o 0,5, o una fracción, como 1/6.
slip-not-an-option = Elige una de estas opciones: { $options }.
slip-separator = Esto se puede leer de dos maneras. Escribe { $whole } o { $decimal }.
slip-too-low = El mínimo es { $end }.
slip-too-high = El máximo es { $end }.
slip-depends = { $slip } Depende de { $others }.
slip-quoted = «{ $label }»
rule-unread = «[{ $inside }]» no es una regla, así que no pone ningún límite. Escribe una como [1..10], [0,5..3], [0..100 %] o [0: no, 1: sí]. Un extremo también puede ser el nombre de otro dato.
slip-range-not-whole = Un rango va de un número entero a otro.
slip-backward-range = Un rango empieza por el extremo menor.
slip-third-range = Solo dos datos pueden ser rangos a la vez.
slip-long-range = Los rangos admiten 1000 casos en total. Acorta alguno.
