<objectModel xmlns="http://standards.ieee.org/IEEE1516-2040"/>
