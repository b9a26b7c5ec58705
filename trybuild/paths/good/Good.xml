<objectModel/>
