<project>
  <name>Not a FOM</name>
</project>
