theme: dark
background: '#204060'
font: mono
font_size: large
sound: off
animation: off
difficulty: hard
