"""The parts that pages are made of. Nothing else in the library imports Streamlit."""
