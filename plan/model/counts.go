package model

import (
	"fmt"
)

// Counts follow the tool's summary line: a replacement is one add and one destroy.
type Counts struct {
	Add     int `json:"add"`
	Change  int `json:"change"`
	Destroy int `json:"destroy"`
	Import  int `json:"import"`
	Move    int `json:"move"`
	Forget  int `json:"forget"`
	Invoke  int `json:"invoke,omitempty"`
}

// String words the counts as the tool's summary line does after "Plan: ",
// adding moves, forgets and invocations where there are any.
func (c Counts) String() string {
	s := fmt.Sprintf("%d to add, %d to change, %d to destroy", c.Add, c.Change, c.Destroy)
	if c.Import > 0 {
		s = fmt.Sprintf("%d to import, %s", c.Import, s)
	}
	if c.Move > 0 {
		s += fmt.Sprintf(", %d to move", c.Move)
	}
	if c.Forget > 0 {
		s += fmt.Sprintf(", %d to forget", c.Forget)
	}
	if c.Invoke > 0 {
		s += fmt.Sprintf(", %d to invoke", c.Invoke)
	}
	return s
}

// CountChanges counts as Terraform does.
func CountChanges(changes []Change) (n Counts) {
	for i := range changes {
		c := &changes[i]
		switch c.Action {
		case Create:
			n.Add++
		case Update:
			n.Change++
		case Delete:
			n.Destroy++
		case Replace:
			n.Add++
			n.Destroy++
		case Forget:
			n.Forget++
		case Invoke:
			n.Invoke++
		}
		if c.Importing {
			n.Import++
		}
		if c.MovedFrom != "" {
			n.Move++
		}
	}
	return n
}

// SameWork compares the counts that every tool's summary line gives.
func (c Counts) SameWork(other Counts) bool {
	return c.Add == other.Add && c.Change == other.Change && c.Destroy == other.Destroy && c.Import == other.Import
}
