## The page's controls that answers name

how-many-sides = Sides
condition = The total is
explosion-depth = Most extra rolls in a chain
unique = Count a repeated name only once
sheet = Sheet
encoding = Encoding
left-out-why =
    { $reason ->
        [title] a title
        [heading] a heading
        [hidden] hidden in the sheet
        [divider] a dividing line
        [total] a total
        [unfilled] no name
        [merged] merged with the row above
        [filtered] not among the rows chosen
        [excepted] left out by name
       *[unticked] unticked
    }
posted-commitment = The text that was posted
