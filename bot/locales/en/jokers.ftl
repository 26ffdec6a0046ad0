### Special Jokers: the editor's menus and the gallery. What they do is in effects.ftl.

## The gallery. A name has room for 32 characters.

gallery-blank = Blank Joker
gallery-swap = Switcheroo
gallery-rain = Downpour
gallery-encore = Encore
gallery-fishing = Gone Fishing
gallery-tax = Leader's Tax
gallery-gift = Kind Gift
gallery-magpie = Magpie
gallery-sweep = Clean Sweep
gallery-carousel = Carousel
gallery-spy = Spyglass
gallery-shield = Hard Shell
gallery-parrot = Parrot
gallery-chairs = Musical Chairs
gallery-truce = Truce
gallery-karaoke = Karaoke
gallery-karaoke-dare = Sing a line of any song

# What the editor shows until the author has written their own.
gallery-unnamed = New Joker
gallery-unwritten = (not written yet)
