// Features, processors and predicates. The declarations follow LLVM's Target.td, so that a
// description means the same with its headers. A parameter that only LLVM reads goes into a defvar,
// or it would be warned of as unused.

#ifndef JTABLEGEN_SUBTARGETS_TD
#define JTABLEGEN_SUBTARGETS_TD

// "+key" turns it on, with all that it implies. In C++ that stores the value in the subtarget's
// member of the given name.
class SubtargetFeature<string key, string member, string value, string description,
                       list<SubtargetFeature> implied = []> {
  string Name = key;
  string FieldName = member;
  string Value = value;
  string Desc = description;
  list<SubtargetFeature> Implies = implied;
}

// A C++ expression over "Subtarget". The empty one always holds.
class Predicate<string condition> {
  string CondString = condition;
  bit AssemblerMatcherPredicate = false;
  dag AssemblerCondDag = ?;
  bit RecomputePerFunction = false;
}

def all_of;
def any_of;

// The second parent of a Predicate: the same condition, as all_of, any_of and not over features.
class AssemblerPredicate<dag features, string nameInMessages = ""> {
  bit AssemblerMatcherPredicate = true;
  dag AssemblerCondDag = features;
  defvar unread = nameInMessages;
}

class ProcessorItineraries;
def NoItineraries : ProcessorItineraries;

class SchedMachineModel;
def NoSchedModel : SchedMachineModel;

class Processor<string key, ProcessorItineraries itineraries, list<SubtargetFeature> features,
                list<SubtargetFeature> tuning = []> {
  string Name = key;
  list<SubtargetFeature> Features = features;
  list<SubtargetFeature> TuneFeatures = tuning;
  defvar unread = itineraries;
}

class ProcessorModel<string key, SchedMachineModel model, list<SubtargetFeature> features,
                     list<SubtargetFeature> tuning = []>
    : Processor<key, NoItineraries, features, tuning> {
  defvar unread = model;
}

#endif
