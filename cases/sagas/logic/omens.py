"""What the engine itself adds to the narrator's texts: a way to the next city, and lines for an epilogue."""

# For a chapter that the story has no bridge to.
JOURNEYS = (
    "Die Spur führt nach {stadt}. Kaum ist der Koffer abgestellt, ruft {tatort} schon jemand nach einem Detektiv.",
    "Ein Brief ohne Absender, abgestempelt in {stadt}. Darin steht nur: „Du bist zu langsam.“ Von wegen!",
    "Die ganze Nacht rattert der Zug. Am Morgen liegt {stadt} vor dem Fenster, und {tatort} ist die Aufregung groß.",
    "Manchmal muss man einen kleinen Fall lösen, um dem großen näher zu kommen. Dieser hier wartet in {stadt}.",
    "Wer etwas zu verbergen hat, verliert unterwegs Dinge. Zuletzt, so heißt es, in {stadt}. Also: Augen auf!",
    "In {stadt} sollte es nur eine Tasse Kakao geben. Der Kakao wird kalt, denn {tatort} stimmt etwas nicht.",
    "Das Notizbuch wird dicker, die Sohlen werden dünner. Nächster Halt: {stadt}.",
    "Alle, die damals dabei waren, zieht es nach {stadt}. Zufall? Ein Detektiv glaubt nicht an Zufälle.",
)

AFTER_THE_FIGHT = "Der Staub hat sich gelegt, und ganz {stadt} atmet auf."
STILL_AT_LARGE = "{name} aber ist weiterhin auf der Flucht."
