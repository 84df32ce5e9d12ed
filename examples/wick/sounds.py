"""The music, in RTTTL, and the effects, as (hertz, ticks, hertz, ticks, ...)."""

from monocade.music import tune

SHORE = tune("shore:d=4,o=5,b=100:e,8g,8a,g,p,e,8d,8c,d,p,e,8g,8a,c6,8b,8g,2a,2p")
STROLL = tune("""stroll:d=8,o=5,b=150:
    c,p,e,g,a,g,e,p,f,p,a,c6,4g,4p,e,p,g,e,d,e,f,d,c,e,d,b4,4g4,4p,
    c,p,e,g,a,g,e,p,f,a,c6,d6,4e6,4p,d6,c6,a,c6,g,e,c,e,f,e,d,g,4c,4p""")
GLOOM = tune("""gloom:d=8,o=4,b=132:
    a,p,e5,p,a,c5,b,p,g,p,d5,p,g,b,a,p,f,p,c5,p,f,a,c5,f5,4e5,d5,b,4g#,4p,
    a,c5,e5,a5,g5,p,e5,p,g,b,d5,g5,f5,p,d5,p,f5,e5,d5,c5,b,c5,d5,b,4a,4e,4a,4p""")

JUMP = (392, 2, 523, 2, 659, 2)
SPRING = (196, 2, 294, 2, 440, 2, 659, 2, 988, 3)
SPARK = (1568, 2, 2093, 4)
STOMP = (330, 2, 165, 3, 660, 3)
LANTERN = tune("lantern:d=32,o=6,b=160:c,e,g,8c7")
SNUFF = tune("snuff:d=16,o=5,b=160:b,f,d,8g#4")
DOOR = tune("door:d=16,o=6,b=140:g5,c,e,8g,e,4g")
