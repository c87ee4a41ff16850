package grader

// kinds lists every kind of exercise, by the name that its file gives.
var kinds = map[string]struct {
	input   Input
	newSpec func() spec
}{
	"cell":     {CellInput, func() spec { return new(cellSpec) }},
	"explain":  {TextInput, func() spec { return new(explainSpec) }}, // its file may ask for LineInput
	"function": {ProgramInput, func() spec { return new(functionSpec) }},
	"mend":     {MendInput, func() spec { return new(mendSpec) }},
	"number":   {LineInput, func() spec { return new(numberSpec) }},
	"policy":   {ProgramInput, func() spec { return new(policySpec) }},
	"predict":  {PredictionInput, func() spec { return new(predictSpec) }},
	"quiz":     {ChoicesInput, func() spec { return new(quizSpec) }},
	"ranking":  {TextInput, func() spec { return new(rankingSpec) }},
	"review":   {ReviewInput, func() spec { return new(reviewSpec) }},
	"spot":     {LinesInput, func() spec { return new(spotSpec) }},
}
