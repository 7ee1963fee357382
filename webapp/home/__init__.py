"""The pages that hold no state: home, the lessons and the glossary."""
