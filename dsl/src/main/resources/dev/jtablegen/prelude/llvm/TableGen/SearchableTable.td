// What -gen-searchable-tables reads. The declarations follow LLVM's header of this name.
// docs/tables.md explains each field.
#ifndef JTABLEGEN_SEARCHABLE_TABLE
#define JTABLEGEN_SEARCHABLE_TABLE

// One enumerator for each def of FilterClass.
class GenericEnum {
  string FilterClass;
  string NameField;
  string ValueField;
  string UnderlyingType;
}

// One row for each def of FilterClass.
class GenericTable {
  string FilterClass;
  string FilterClassField;
  string CppTypeName = FilterClass;
  list<string> Fields;
  list<string> PrimaryKey;
  string PrimaryKeyName;
  bit PrimaryKeyEarlyOut = false;
  bit PrimaryKeyReturnRange = false;
}

// One more lookup into Table, named after the def.
class SearchIndex {
  GenericTable Table;
  list<string> Key;
  bit EarlyOut = false;
}

// A class that derives from this alone is a table of its own defs.
class SearchableTable {
  list<string> SearchableFields;
  string EnumNameField = "Name";
  string EnumValueField;
}

#endif
