package lessons

import "slices"

// StorageKeys lists the keys of the lesson's exercises.
func (l *Lesson) StorageKeys() []string {
	keys := make([]string, len(l.Exercises))
	for i, exercise := range l.Exercises {
		keys[i] = exercise.Key
	}
	return keys
}

// WithKeys is the lesson with these keys on its exercises. It is a copy if any differs.
func (l *Lesson) WithKeys(keys map[*Exercise]string) *Lesson {
	if !slices.ContainsFunc(l.Exercises, func(e *Exercise) bool { return keys[e] != e.Key }) {
		return l
	}
	keyed := *l
	keyed.Blocks, keyed.Exercises = slices.Clone(l.Blocks), nil
	for i, block := range l.Blocks {
		if block.Exercise != nil {
			exercise := *block.Exercise
			exercise.Key = keys[block.Exercise]
			keyed.Blocks[i].Exercise, keyed.Exercises = &exercise, append(keyed.Exercises, &exercise)
		}
	}
	return &keyed
}

// Answered finds the exercise that stored answers call key, and its lesson. Both are nil if it is gone.
func (c *Course) Answered(key string) (*Lesson, *Exercise) {
	for _, lesson := range c.Lessons {
		for _, exercise := range lesson.Exercises {
			if exercise.Key == key {
				return lesson, exercise
			}
		}
	}
	return nil, nil
}
