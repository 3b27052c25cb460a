"""A head, from the front or from the side, drawn about its own centre."""

from clipart_db.drawing.people.shapes import Attributes, outline_width, patch, placed, shape

# Eyes, brows and mouth.
EXPRESSIONS = {
    "calm": ("open", "level", "calm"),
    "happy": ("open", "level", "smile"),
    "laugh": ("happy", "raised", "grin"),
    "sad": ("open", "worried", "frown"),
    "angry": ("open", "angry", "frown"),
    "pain": ("tight", "worried", "grimace"),
    "worried": ("open", "worried", "wavy"),
    "scared": ("wide", "worried", "open"),
    "surprised": ("wide", "raised", "round"),
    "tired": ("heavy", "worried", "flat"),
    "asleep": ("closed", "level", "calm"),
    "talk": ("open", "level", "open"),
}
# Each is drawn for the eye on the viewer's right, about that eye's centre.
EYES = {
    "closed": shape("M-3 0q3 3 6 0"),
    "happy": shape("M-3 1q3 -4 6 0"),
    "tight": shape("M3 -2l-5.5 2.2l5.5 1.8"),
    "heavy": shape("M-3.5 0h7") + patch("M-2.2 0a2.2 2.6 0 0 0 4.4 0z", "black"),
    "wide": '<circle r="3.6" fill="white" stroke-width="1.3"/>'
    '<circle r="1.6" fill="black" stroke="none"/>',
    "none": "",
}
BROWS = {
    "level": "M-2.5 -5q3 -1.5 6 0",
    "raised": "M-2.5 -6.5q3 -2 6 0",
    "worried": "M-3 -7q3 2.5 7 2.5",
    "angry": "M-4 -3l7.5 -3.5",
}
FRONT_MOUTHS = {
    "calm": shape("M-4.5 12q4.5 2 9 0"),
    "smile": shape("M-7 10.5q7 7 14 0"),
    "flat": shape("M-4.5 13h9"),
    "frown": shape("M-6 15q6 -6 12 0"),
    "wavy": shape("M-6 14q2 -3 4 -1t4 0t4 1"),
    "grin": shape("M-8 9.5h16a8 7.5 0 0 1 -16 0z", "white"),
    "grimace": shape("M-7 15.5q0 -5.5 7 -5.5t7 5.5z", "white"),
    "open": '<ellipse cy="13" rx="5" ry="3.8" fill="wine"/>',
    "round": '<ellipse cy="13.5" rx="2.6" ry="3.2" fill="black"/>',
    "none": "",
}
SIDE_MOUTHS = {
    "smile": "M15 12.5q-4 1 -7 -2.5",
    "frown": "M15 12q-4 -.5 -6.5 2.5",
    "wavy": "M15 12q-4 -.5 -6.5 2",
}
OPEN_MOUTHS = {"open", "grin", "round", "grimace"}

FRONT_FACE = "M-15.5 -4a15.5 16 0 0 1 31 0v6c0 11 -7 19 -15.5 19s-15.5 -8 -15.5 -19z"
FRONT_EARS = "M-15 -2c-6 -3 -5 10 0 9M15 -2c6 -3 5 10 0 9"
FRONT_HAIR = (
    "M-15.5 0c-5 -15 3 -22.5 15.5 -22.5s20.5 7.5 15.5 22.5"
    "q-1 -8 -5 -12.5q-10 3.5 -20 .5q-5 4 -6 12z"
)
SIDE_SKULL = "M-8 15C-20 6 -20 -20 0 -20C10 -20 15 -14 15 -6V-3L19.5 4.5Q20 6.5 15.5 7"
SIDE_JAWS = {
    False: "L15.5 11L15 16Q15 21 9 21Q0 21 -8 15z",
    True: "L16 9.5L6.5 12L14.5 16.5Q15 23 8 22.5Q0 21 -8 15z",
}
SIDE_HAIR = (
    "M14.5 -12C14 -25 -16 -27 -18.5 -7Q-19 5 -11 12Q-7 8 -6 1L0 -1Q3 -5 3 -11Q9 -9.5 14.5 -12z"
)
SIDE_EAR = shape("M-1 0c-6 -5 -8 7 -1 7.5", "skin")
LONG_HAIR = {
    "front": "M-18 -6c0 -21 36 -21 36 0q0 16 4 28q-8 4 -15.5 2V10"
    "h-13V24q-7.5 2 -15.5 -2q4 -12 4 -28z",
    "side": "M-18 -9q-1 18 -5 31q9 5 18 0q3 -10 2 -22z",
}
NECKS = {"front": "M-6.5 15v12q6.5 7 13 0v-12z", "side": "M-9 12l-1 16l15 3v-14z"}
SHOULDERS = {
    "front": "M-25 39q0 -12 18.5 -13q6.5 7 13 0q18.5 1 18.5 13z",
    "side": "M-19 39q0 -10 8.5 -14l16 3.5q7 4 7.5 10.5z",
}


def face(attributes: Attributes, view: str, *, small: bool = False) -> str:
    """The head alone. A small one has larger eyes and no fine lines."""
    eyes, brows, mouth = EXPRESSIONS[attributes.get("face", "calm")]
    eyes, mouth = attributes.get("eyes", eyes), attributes.get("mouth", mouth)
    brows = attributes.get("brows", brows)
    pupil = f'<circle r="{2.7 if small else 2}" fill="black" stroke="none"/>'
    eye = pupil if eyes == "open" else EYES[eyes]
    if not small:
        eye += f'<path d="{BROWS[brows]}" fill="none" stroke-width="1.4"/>'
    hair = attributes.get("hair", "hair")
    long_hair = shape(LONG_HAIR[view], hair) if "long" in attributes else ""
    if view == "side":
        is_open = mouth in OPEN_MOUTHS
        lips = "" if is_open else shape(SIDE_MOUTHS.get(mouth, "M15 12.5q-3 .5 -5.5 -.5"))
        return (
            f"{shape(SIDE_SKULL + SIDE_JAWS[is_open], 'skin')}{long_hair}{shape(SIDE_HAIR, hair)}"
            f'{"" if small else SIDE_EAR}<g x="9" y="-1" scale=".9" flip="1">{eye}</g>{lips}'
        )
    nose = "" if small else '<path d="M-2 6q2 1.6 4 0" fill="none" stroke-width="1.4"/>'
    return (
        f"{long_hair}{'' if small else shape(FRONT_EARS, 'skin')}{shape(FRONT_FACE, 'skin')}"
        f'{shape(FRONT_HAIR, hair)}<g x="7">{eye}</g>'
        f'<g x="-7" flip="1">{eye}</g>{nose}{FRONT_MOUTHS[mouth]}'
    )


def head(attributes: Attributes) -> str:
    view, top = attributes.get("view", "side"), attributes.get("top", "blue")
    body = "" if top == "none" else shape(NECKS[view], "skin") + shape(SHOULDERS[view], top)
    tilted = f'<g transform="rotate({attributes.get("tilt", 0)} 0 14)">{face(attributes, view)}</g>'
    return placed(body + tilted, attributes, x=36, y=29, outline=outline_width(attributes, 2))
