import streamlit as st

from morphviz.ui import server
from morphviz.ui.navigation import main

app = st.App(main, lifespan=server.lifespan, routes=server.ROUTES, middleware=server.MIDDLEWARE)
