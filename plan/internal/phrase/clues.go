package phrase

// Unknown explains the words that more than one tool prints for a value that it does not have yet.
const Unknown = "`(known after apply)` means that the value is worked out during the apply, so you cannot check it here. It may come out the same as before."

// Clues are pairs: some text that a line may hold, and the sentence for such a line.
type Clues [][2]string

// Match gives the sentence of the first clue that passes the test, or else the fallback.
func (c Clues) Match(line string, test func(line, clue string) bool, fallback string) string {
	for _, pair := range c {
		if test(line, pair[0]) {
			return pair[1]
		}
	}
	return fallback
}
