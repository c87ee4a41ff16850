package exercise

// voice is the labels of a verdict that depend on who reads it.
type voice struct{ answer, wrote, chose, misreading string }

// voice addresses the learner on a card. A verdict that stands alone may be read by their instructor.
func (c Card) voice() voice {
	if c.Exercise == nil {
		return voice{"The answer", "Written", "Chosen", "Misreading"}
	}
	return voice{"Your answer", "You wrote", "You chose", "Your misreading"}
}
