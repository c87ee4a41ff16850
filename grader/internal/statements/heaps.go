package statements

import "github.com/planschool/planschool/grader/internal/words"

// dropHeaps leaves out each sentence that is a heap of keywords.
func (p *passage) dropHeaps() {
	kept := 0
	for from := 0; from < len(p.terms); {
		to := from + 1
		for to < len(p.terms) && !p.terms[to-1].EndsSentence() {
			to++
		}
		if p.isHeap(from, to) {
			p.Heap = true
		} else {
			copy(p.classes[kept:], p.classes[from:to])
			kept += copy(p.terms[kept:], p.terms[from:to])
		}
		from = to
	}
	p.terms, p.classes = p.terms[:kept], p.classes[:kept]
}

// isHeap tells a heap from a terse note, such as "prod db nuked, data gone". A heap has next to no grammar
// to hold it together, and runs on without a verb's ending, or says one thing over and over.
func (p *passage) isHeap(from, to int) bool {
	const longestRun, mostKeywords, mostEchoes = 4, 6, 2
	keywords, grammar, inflected, echoes, run, longest := 0, 0, 0, 0, 0, 0
	for i := from; i < to; i++ {
		term := &p.terms[i]
		switch {
		case p.is(i, classGrammar):
			grammar++
		case term.Shape == words.Mark || term.Shape == words.Newline:
			run = 0
		case (term.Shape == words.Word || term.Shape == words.Code || term.Shape == words.Network) && term.Part == "":
			keywords, run = keywords+1, run+1
			longest = max(longest, run)
		}
		if term.Action != "" && !p.is(i, words.ClassBare) {
			inflected++
		}
		if run > 1 && saysTheSame(term, &p.terms[i-1]) {
			echoes++
		}
	}
	if grammar*6 > keywords {
		return false
	}
	return echoes > mostEchoes || inflected == 0 && (longest > longestRun || keywords > mostKeywords || echoes == mostEchoes) || longest > mostKeywords+inflected
}

func saysTheSame(a, b *words.Term) bool {
	removes := func(t *words.Term) bool {
		return t.Action == words.Delete || t.Action == words.Discard || t.Action == words.Replace
	}
	everyone := func(t *words.Term) bool { return t.Idea == words.World || t.Idea == words.Anyone }
	return a.Shape == words.Word && b.Shape == words.Word && (removes(a) && removes(b) || everyone(a) && everyone(b) || a.Action != "" && a.Action == b.Action)
}
