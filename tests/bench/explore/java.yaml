- program: classic-java
  name: allows an eleventh guess
  replace: wrong.size() == 10
  with: wrong.size() == 11
  shortest: 10
- program: classic-java
  name: crashes on a fifth game
  replace: played < 4 &&
  with: played <= 4 &&
  shortest: 7
- program: classic-java
  name: miscounts three rounds with mixed results
  replace: played - won - lost,
  with: "won > 0 && lost > 0 ? 0 : played - won - lost,"
  shortest: 15
- program: classic-java
  name: takes 206
  replace: guess > 205
  with: guess > 206
  shortest: 1
- program: classic-java
  name: hints one guess late
  replace: wrong.size() < 5
  with: wrong.size() <= 5
  shortest: 5
- program: classic-java
  name: truncates the percentage
  replace: 100.0 * won / played
  with: 10000 * won / played / 100.0
  shortest: 6
- program: classic-java
  name: forgets the backdoor
  replace: backdoored = true;
  with: ""
  shortest: 3
- program: calculator-java
  name: multiplies without the sign
  replace: a * b
  with: Math.abs(a * b)
  shortest: 1
