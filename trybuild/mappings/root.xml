<mappings/>
