## Programas

at-line = Línea { $line }, columna { $column }: { $text }
calls-cut = Se llamó a una función más allá de la profundidad máxima, { $depth }, y esa llamada dio el dado vacío.{ $chance } Para llegar más lejos, usa set "maximum function depth" to con un número mayor.
note-rounded = Estos resultados no son exactos. Una fracción llegó a unas 20 000 cifras, como pasa cuando un dado se combina consigo mismo muchas veces, y se redondeó a unos 300 decimales. Las probabilidades aún menores, y lo que se calcule solo con ellas, pueden ser muy erróneas.
note-no-output = El programa no tiene ninguna salida. Añade una, como: output 2d6
note-empty-output =
    { $count ->
        [one] «{ $name }» no tiene
       *[other] «{ $name }» y otras, { $count } en total, no tienen
    } resultados. Ocurre cuando una función acaba sin result.

## Rechazos

error-program-too-long = Una pregunta o un programa puede ocupar hasta { $limit } MB. Comprueba que es el archivo correcto.
error-program-not-text = Esto no es un archivo de texto. Guárdalo como texto sin formato.
error-out-of-place = «{ $found }» no puede ir aquí. Una instrucción empieza por output, function, loop, if, set, o una variable y dos puntos.
error-missing-word = Antes de esto falta «{ $wanted }».
error-missing-variable = Aquí va una variable, escrita solo con mayúsculas y _.
error-missing-output = Un valor suelto no hace nada. Pon output delante para verlo.
error-missing-result = Un valor suelto no hace nada. Una función lo devuelve con result: delante.
error-not-in-function = { $word } no se puede usar dentro de una función. Devuelve un valor con result: y usa { $word } fuera.
error-result-outside-function = result: va dentro de una función. Fuera, usa output.
error-after-result = result: debe ser lo último entre sus llaves. Ciérralas antes de esto, o súbelo.
error-unknown-setting = Los ajustes son "position order", con "highest first" o "lowest first", y "explode depth" y "maximum function depth", con un número de 1 en adelante.
error-unknown-kind = Tras los dos puntos va n para un número, s para una secuencia o d para dados.
error-legacy-notation = La notación antigua legacy no se admite. Escribe la tirada en el lenguaje actual: 4d6h3 es [highest 3 of 4d6].
error-wrong-quotes = Un nombre va entre comillas dobles rectas.
error-decimal-in-program = Este lenguaje solo tiene números enteros. Multiplica primero y divide al final, porque la división descarta los decimales.
error-upper-case-word = Las palabras van en minúsculas, porque las mayúsculas forman variables.
error-upper-case-die = Los dados llevan una d minúscula, porque la D mayúscula es una variable.
error-roller-notation = Esta es la notación de los programas de dados, que este lenguaje no tiene. Escríbelo con una función, o pídeselo a Tirada como una tirada.
error-call-without-brackets = La llamada a una función va entre corchetes. Si es una variable, escríbela en mayúsculas.
error-brackets-as-parentheses = Los corchetes llaman a una función. Para agrupar, usa paréntesis.
error-unknown-function = No existe la función [{ $shape }], donde cada ? es un valor. La más parecida es [{ $nearest }].
error-not-yet-defined = Se llama a la función [{ $shape }] antes de definirla. Sube su definición.
error-unbound-variable = La variable { $name } aún no tiene valor. Dáselo antes, como en { $name }: 3
error-if-on-dice =
    if necesita un número, y esto es un dado, que son todos sus resultados a la vez. Pásale el dado a una función con un parámetro acabado en :n, y se ejecutará una vez por resultado:

    function: comprueba PRUEBA:n {"{"}
      if PRUEBA {"{"} result: 1 {"}"} else {"{"} result: 0 {"}"}
    {"}"}
    output [comprueba { $test }]
error-if-on-sequence = if necesita un número, y esto es una secuencia. Compárala con algo, o toma su longitud con #.
error-loop-needs-sequence = Un bucle recorre una secuencia, que se escribe entre llaves.
error-dice-in-range = Esto debe ser un número, y es un dado. Pásale el dado a una función con un parámetro acabado en :n.
error-dice-as-position = Antes de @ va un número o una secuencia, no un dado. Pásale el dado a una función con un parámetro acabado en :n.
error-negative-power = Esto tiene un exponente negativo, que los enteros no permiten. Divide entre la potencia positiva.
error-too-many-outputs = Un programa puede tener hasta { $limit } salidas. Usa un bucle más corto.
error-sequence-too-long = Una secuencia puede tener hasta { $limit } elementos. Usa una más corta.
error-recursion-too-deep = Aquí las llamadas se anidan { $depth } niveles, y no cabe más. Haz que la recursión termine antes; en AnyDice basta con bajar "maximum function depth".
error-too-many-rolls =
    .terminal = Esta función se ejecutaría para al menos { $rolls } tiradas distintas, mucho más de lo que permite el límite de tiempo. Usa menos dados o menos caras, o una función incorporada.
    .page = Esta función se ejecutaría para al menos { $rolls } tiradas distintas, demasiadas para una página. Usa menos dados o menos caras, o una función incorporada.
error-bad-letter = Los nombres solo llevan letras simples: de la A a la Z y _ en una variable, y de la a a la z en una función. Quita las cifras, las tildes y la ñ.
error-wrong-comment = Un comentario va entre dos barras inversas, una en cada extremo.

calls-cut-unweighed = {""}
