<senMapping/>
