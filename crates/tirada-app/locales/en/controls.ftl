## The page's controls that answers name

how-many-sides = Sides
condition = The total is
explosion-depth = Most extra rolls in a chain
unique = Count a repeated name only once
sheet = Sheet
encoding = Encoding
posted-commitment = The text that was posted
