# title: The Night Ferry
// This story is broken on purpose, to give the checker something to find: `hold` runs out of
// choices for a passenger who has no lantern.

VAR hasCoin = true
VAR hasLantern = false

-> quay

=== quay ===
{The last ferry is in, and nobody has got off. You have one coin, and the fare is one coin.|The ferry creaks at its rope.}
+ {hasCoin} [Pay the ferryman] -> deck
* [See what the stall is selling] -> stall
+ [Slip aboard through the cargo hatch] -> hold

=== stall ===
The stall sells lanterns. "Dark crossing," says the woman, who has said it before.
+ [Spend your coin on one]
    ~ hasCoin = false
    ~ hasLantern = true
    It is already lit, and she will not say since when.
+ [Keep your coin]
- -> quay

=== hold ===
The hatch falls shut behind you. Something large is breathing among the crates.
+ {hasLantern} [Raise the lantern]
    It is a cow. There is a ladder behind her.
    -> deck

=== deck ===
The town slides away. Halfway over, the ferryman yawns, and holds out the tiller to nobody in particular.
+ [Take it] -> ferryman
+ [Look hard at the view] -> ashore

=== ferryman ===
"Mind the sandbank," he says, and steps off at the far side with your luggage. The hours are long, but you meet people.
-> END

=== ashore ===
You land at dawn. When you look back, he is offering the tiller to a cow.
-> END
