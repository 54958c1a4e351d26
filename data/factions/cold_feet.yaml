name: Cold Feet
color: '#3f9fd0'
emblem: snowflake
