"""Ambiguous words get the right picture, or none."""

import pytest

from ttp_assist.illustrator import Illustrator

# The kind of text, the text, a word in it, and the concept that shows that word.
CASES = """
medicine | Take one tablet and phone the nurse if it hurts. | tablet | tablet
steps | Charge your tablet before bed. | tablet | tablet computer
steps | Put a dishwasher tablet in the door. | tablet |
sign | Use the lift to the second floor. | lift | elevator
sign | Use the lift to the second floor. | floor |
steps | Lift the box. | lift | lift up
story | We walked to the park. | park | public park
sign | Do not park on the grass. | park | parking
menu | Burger and chips | chips | chips
menu | Chips and salsa | chips | nachos
medicine | Suck on ice chips. | chips | ice
menu | Hot dog | dog | hot dog
menu | Crab cakes | cakes | crab
menu | Buffalo wings | buffalo | chicken wings
menu | Shoulder of lamb | shoulder | lamb meat
menu | Breast of chicken | breast | chicken
menu | Grilled sole | sole | fish
menu | Skate with capers | skate | fish
menu | Roast turkey | turkey | turkey meat
menu | Vegetable spring rolls | spring | spring roll
story | The lamb ran to the farmer. | lamb | sheep
story | The chicken ran to the farmer. | chicken | hen
steps | Tighten the nut with a spanner. | nut | nut and bolt
medicine | Do not use if you have a nut allergy. | nut | nuts
story | He hit the ball with the bat. | bat | cricket bat
story | A bat lived in the cave. | bat | flying bat
steps | Click the mouse. | mouse | computer mouse
story | The cat chased a mouse. | mouse | mouse
story | The crane built a nest. | crane | bird
steps | Turn off the tap. | tap | tap
steps | Tap the icon. | tap | tap screen
steps | Iron your shirt. | iron | iron clothes
medicine | Do not take with iron or zinc. | iron | vitamin
sign | Never play with matches. | matches | naked flame
steps | Take off your watch. | watch | wristwatch
steps | Tell the nurse if there is blood in your stool. | stool | poo
steps | Sit on the stool. | stool | stool
medicine | Apply the cream to your arm. | cream | apply cream
menu | Strawberries and cream | cream | cream
steps | Pour the stock into the pan. | stock | cooking stock
story | They sat on the bank of the river. | bank | river
steps | Pour the juice into the glasses. | glasses | drinking glass
steps | Put on your glasses. | glasses | spectacles
sign | Do not lean on the glass. | glass | pane of glass
steps | Run your finger along the edge. | run |
story | He ran along the road. | ran | run
steps | Run a bath. | run | bath
menu | Fried egg plant | egg | aubergine
menu | Wines and beers | wines | wine
menu | Fish cakes | cakes | croquette
steps | Remove the sleeve, leaving the lid on. | sleeve |
steps | Remove the sleeve, leaving the lid on. | leaving |
steps | Tape yourself. | tape |
steps | Tap on a story. | tap | tap screen
steps | Feed the cat. | feed | feed pet
steps | Change the dressing. | dressing | bandage
steps | Roll out the pastry. | pastry | pastry sheet
story | The elephant lifted her trunk. | trunk | elephant trunk
story | They hid in the caves. | caves | cave
story | She left her old village. | old |
medicine | It can spread through the air. | spread |
steps | Roll the dough into a ball. | ball | shape dough
steps | Apply a second coat of paint. | coat |
steps | Press the shift key. | key |
steps | Let the dough rest. | rest | wait
medicine | Protect from light. | light | sunlight
steps | Use a hot glue gun. | gun | glue
steps | Load the gun with staples. | gun |
steps | Pay attention to the road. | pay |
sign | Please do not disturb, resident sleeping. | disturb | disturb
sign | No turn on red | turn | turn corner
steps | Take turns on the trampoline. | turns | take turns
steps | Turn the page. | turn | turn over
steps | Fry the garlic and do not let it burn. | burn | burn food
steps | Do not burn yourself. | burn | burn
sign | Do not burn rubbish. | burn | set on fire
steps | Put cream on your face. | cream | ointment
steps | Stir the cream into the soup. | cream | cream
steps | Put the cream in the fridge. | cream |
story | Remove the patch before the scan. | patch | skin patch
story | Campers must vacate their site. | site | campsite
steps | Wait for the green man. | man | green man
sign | Stop at the red light. | light | red light
sign | Go at the green light. | light | green light
sign | Hand wash only. | wash |
sign | Do not tap on the glass. | tap | knock on glass
sign | Back in 10 minutes | back |
steps | Your key worker will help you. | worker | carer
steps | Turn off the cooker. | cooker | hob off
steps | Put your hearing aids in. | put | hearing aid
story | Grandad died. | died | dead
story | The battery died. | died |
steps | Sand the table leg. | leg |
steps | Sit on the chair and lift your leg. | leg | leg
sign | No running | running | run
steps | Count the windows. | windows | window
steps | Look at the photos. | photos | picture
medicine | A lozenge may help. | lozenge | suck
story | You have a heart or liver problem. | heart | heart
medicine | Rest your feet on a stool or cushion. | stool | stool
menu | Long Island iced tea | tea | cocktail
menu | Pecan pie | pecan | nuts
menu | Prawn toast | prawn | prawn
menu | Spicy tuna roll | roll | sushi roll
menu | Bacon roll | roll | bread roll
"""


@pytest.fixture(scope="module")
def illustrator(library):
    return Illustrator(library)


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_the_sense_fits_its_company(illustrator, library, case):
    kind, text, word, concept = (cell.strip() for cell in case.split("|"))
    shown = {
        library.by_id(tile.picture.id.partition("+")[0]).name
        for tile in illustrator.board(text, kind).tiles()
        if tile.picture and word in tile.words.lower() and tile.picture.source != "figure"
    }
    assert shown == ({concept} if concept else set())


@pytest.mark.parametrize("concept", ["gun", "weapon", "sword", "bomb", "poo", "bra", "underpants"])
def test_a_violent_or_private_picture_is_not_used_for_an_innocent_word(library, concept):
    innocent = ["arm", "shot", "shoot", "piece", "blade", "waste", "mess", "top", "brief", "pants"]
    assert library.picture(concept)
    assert concept not in {sense.concept for word in innocent for sense in library.senses(word)}


@pytest.mark.parametrize("text", ["Remove from heat.", "Take the pan off the heat."])
def test_off_the_heat_is_heat_crossed_out(illustrator, text):
    tiles = illustrator.board(text, "steps").tiles()
    assert [tile.picture.name for tile in tiles if tile.mark == "no" and tile.absent] == ["heat"]


@pytest.mark.parametrize("food", ["pan", "soup"])
def test_food_that_must_stay_on_the_heat_does_not_cross_the_heat_out(illustrator, food):
    tiles = illustrator.board(f"Do not take the {food} off the heat.", "steps").tiles()
    assert not [
        tile for tile in tiles if tile.picture and tile.picture.name == "heat" and tile.mark
    ]
